import hashlib
import sys
import sysconfig
import zipfile
from importlib.metadata import PathDistribution, distribution
from pathlib import Path

import pytest
from PySide6.QtGui import QImageReader

from scripts.bundling import archive, contents, icons, trimming
from scripts.bundling.notices import Refused, notices, package_notice

STDLIB = Path(sysconfig.get_path("stdlib"))


@pytest.mark.parametrize(
    "entry",
    [
        ("libreadline.so.8", "/usr/lib/libreadline.so.8", "BINARY"),
        ("lib-dynload/readline.so", str(STDLIB / "lib-dynload" / "readline.so"), "EXTENSION"),
        ("PySide6/Qt/lib/libQt6VirtualKeyboard.so.6", "anywhere", "BINARY"),
        ("PySide6/Qt6WaylandCompositor.dll", "anywhere", "BINARY"),
        ("PySide6/QtCharts.abi3.so", "anywhere", "EXTENSION"),
        ("casadi/libcoinmetis.so.2", "anywhere", "BINARY"),
        ("pytest", pytest.__file__, "PYMODULE"),
    ],
    ids=lambda entry: entry[0],
)
def test_a_part_that_is_gpl_only_or_unknown_fails_the_build(entry):
    with pytest.raises(Refused, match=entry[0]):
        notices([entry])


@pytest.mark.parametrize(
    "terms",
    [
        "License-Expression: GPL-3.0-or-later",
        "License-Expression: MIT AND AGPL-3.0-only",
        "License-Expression: GPL-2.0-only OR GPL-3.0-only",
        "Classifier: License :: OSI Approved :: GNU General Public License v2 (GPLv2)",
    ],
)
def test_a_gpl_only_package_fails_the_build(tmp_path, terms):
    (tmp_path / "METADATA").write_text(f"Name: strict\n{terms}\n")
    with pytest.raises(Refused, match="GPL-only"):
        package_notice(PathDistribution(tmp_path))


def test_every_required_package_has_an_acceptable_licence():
    texts = {package.name: package_notice(package) for package in contents.required()}
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in texts["casadi"]
    assert "OpenBLAS" in texts["numpy"]


def test_the_notices_are_those_of_what_is_there():
    lark = str(distribution("lark").locate_file("lark/__init__.py"))
    text = notices([("lark", lark, "PYMODULE"), ("PySide6/Qt6Core.dll", "anywhere", "BINARY")])
    assert "Erez Shinan" in text
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text
    assert "pandas 3" not in text


def test_a_dropped_framework_takes_its_links_and_a_kept_one_keeps_them(monkeypatch):
    def framework(name):
        home = f"PySide6/Qt/lib/{name}.framework"
        links = [(f"{home}/Versions/Current", "A", "SYMLINK"), (name, f"{home}/Versions/A/{name}", "SYMLINK")]
        return (f"{home}/Versions/A/{name}", name, "BINARY"), links

    (core, core_links), (pdf, pdf_links) = framework("QtCore"), framework("QtPdf")
    module = ("PySide6/QtCore.abi3.so", "module", "EXTENSION")
    plugin = ("PySide6/Qt/plugins/imageformats/libqpdf.dylib", "plugin", "BINARY")
    needs = {"module": ["@rpath/QtCore"], "plugin": ["@rpath/QtPdf"]}
    monkeypatch.setattr(trimming, "_needs", lambda source: needs.get(source, []))
    kept = trimming.trimmed([core, pdf, module, plugin], core_links + pdf_links)
    assert kept == ([core, module], core_links)


@pytest.mark.parametrize(
    ("kind", "sizes"), [("ico", icons.WINDOWS_SIZES), ("icns", icons.MACOS_SIZES.values())]
)
def test_qt_reads_every_size_of_an_icon(tmp_path, kind, sizes):
    (file := tmp_path / f"icon.{kind}").write_bytes(getattr(icons, kind)())
    reader, widths = QImageReader(str(file)), []
    for index in range(reader.imageCount()):
        reader.jumpToImage(index)
        image = reader.read()
        assert image.pixelColor(image.width() // 5, image.width() // 5).name() == "#0068a5"
        widths.append(image.width())
    assert sorted(widths) == sorted(sizes)


@pytest.mark.skipif(sys.platform != "linux", reason="it makes links, and names that differ only in case")
class TestArchive:
    @pytest.fixture
    def folder(self, tmp_path):
        (tmp_path / "calibrant").mkdir()
        (tmp_path / "calibrant" / "calibrant").touch(0o755)
        return tmp_path / "calibrant"

    def test_it_keeps_the_right_to_run_and_matches_its_checksum(self, folder):
        packed = archive.pack(folder)
        assert zipfile.ZipFile(packed).getinfo("calibrant/calibrant").external_attr >> 16 & 0o100
        expected = f"{hashlib.sha256(packed.read_bytes()).hexdigest()}  {packed.name}\n"
        assert Path(f"{packed}.sha256").read_text() == expected

    @pytest.mark.parametrize(
        "spoil",
        [
            lambda folder: (folder / "link").symlink_to("calibrant"),
            lambda folder: (folder / "Calibrant").touch(),
            lambda folder: (folder / "a:b").touch(),
        ],
    )
    def test_what_a_memory_stick_cannot_hold_is_refused(self, folder, spoil):
        spoil(folder)
        with pytest.raises(SystemExit, match="memory stick"):
            archive.pack(folder)

    def test_one_that_is_too_large_is_refused(self, folder, monkeypatch):
        monkeypatch.setattr(archive, "MOST_BYTES", 10)
        with pytest.raises(SystemExit, match="limit"):
            archive.pack(folder)
        assert not list(folder.parent.glob("*.zip*"))
