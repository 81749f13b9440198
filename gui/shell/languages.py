"""The language of the window: the system's, unless one has been chosen."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QSettings, QTranslator

from gui.text import CONTEXT, RESOURCES

FOLDER = RESOURCES / "translations"
SETTING = "view/language"
TRANSLATED = ("pl", "vi")
NAMES = {"en": "English", "pl": "Polski (tłumaczenie maszynowe)", "vi": "Tiếng Việt (dịch máy)"}
"""Each in its own language. The mark stays until a speaker has checked the translation."""
NEXT_START = "The language will change when Calibrant is next started."


def chosen() -> str:
    """The code of the language that the user chose; empty if it follows the system."""
    code = str(QSettings().value(SETTING, ""))
    return code if code in NAMES else ""


def preferred(system: QLocale) -> str:
    """The first of the user's languages that Calibrant speaks."""
    codes = (name.partition("-")[0] for name in system.uiLanguages())
    return next((code for code in codes if code in NAMES), "en")


def next_start_notice(language: str) -> str:
    """The notice of a change of language, in the chosen one: the user may not read the present one."""
    translator = QTranslator()
    translator.load(f"calibrant_{language}", str(FOLDER))
    return translator.translate(CONTEXT, NEXT_START) or NEXT_START


def speak(app: QCoreApplication, language: str) -> None:
    """Installs a language. Call it before the window is made, since widgets take their text only then."""
    system = QLocale.system()
    is_systems = QLocale.languageToCode(system.language()) == language
    QLocale.setDefault(system if is_systems else QLocale(language))
    for earlier in app.findChildren(QTranslator):
        app.removeTranslator(earlier)
        earlier.setParent(None)
    of_qt = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", of_qt), ("calibrant", str(FOLDER))):
        translator = QTranslator(app)
        if language in TRANSLATED and translator.load(f"{name}_{language}", folder):
            app.installTranslator(translator)
