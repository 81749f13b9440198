"""From the engine's numbers to charts and sheets. Nothing here touches a widget, so it runs in workers."""
