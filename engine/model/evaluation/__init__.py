"""Terms and programs: graphs bound to the pool's slots, compiled, and run for many parameter sets."""
