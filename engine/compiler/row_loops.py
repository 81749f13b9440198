"""The loops of a row kernel, as LLVM IR.

From the outside in, they run over *panels* of rows that fit the second-level cache, parameter sets, *tiles*
that fit the first-level cache, the stages of the computation, and *blocks* of one vector's width.
"""

import re
from bisect import bisect
from itertools import accumulate

import casadi as ca

from engine.compiler.emitter import emit
from engine.compiler.machine import ATTRIBUTES, record_type
from engine.compiler.stages import in_stages
from engine.compiler.vectors import Code, Vector

ARGUMENTS = record_type(
    "sets", "rows", "pool", "pool_stride", "totals", "totals_stride", "columns", "indexes", "stored"
)  # fmt: skip
_ADDRESSES = ("pool", "totals", "columns", "indexes", "stored")

_TILE_BYTES = 20 * 2**10
"""The size of a tile, which leaves room to spare in a first-level cache of 32 KB."""
_TILES_IN_PANEL = 16
_SUMS_IN_STAGE = 22
"""The most sums in a stage: about as many as AVX-512's registers hold beside the work on them."""
_LINE = 8
"""The numbers in one line of the cache."""

_DEFINED = re.compile(r"^\s*(?:%([\w.]+) =|([\w.]+):)", re.MULTILINE)
_WORD = re.compile(r"(?<=%)[\w.]+|^[\w.]+(?=:)", re.MULTILINE)
_SUM = re.compile(r"%sum(\d+)\.after =")


def row_source(function: ca.Function, shared: tuple[int, ...], sums: tuple[int, ...], width: int) -> str:
    """The IR of a `row_function`. `shared` and `sums` are the slots that it reads and adds to."""
    code = _body(function, shared, width)
    stages, kept = in_stages(code)
    columns, indexes, scattered = function.nnz_in(1), function.nnz_in(2), function.nnz_out(1)
    sizes = {
        "width": width, "vector": code.type("double"), "columns": columns, "indexes": indexes,
        "kept": kept + scattered, "scattered_at": kept, "scattered": scattered * width,
        "stored": function.nnz_out(2), "sums": len(sums),
    }  # fmt: skip
    tile = max(_TILE_BYTES // (8 * width * (columns + indexes + kept + scattered + 1)), 2)
    _fetch_ahead(stages, columns * width, tile)
    loops = [_stage_loop(lines, "br label %next", sizes) for lines in stages]
    if scattered:
        loops.append(_stage_loop([], _SCATTER.format(**sizes), sizes))
    added = "\n".join(_add_to_total(code, *item) for item in enumerate(sums))
    return _KERNEL.format(
        declarations="\n".join(code.declarations),
        attributes=ATTRIBUTES,
        arguments="\n".join(_load_argument(*item) for item in enumerate(ARGUMENTS.names or ())),
        head="\n".join(code.head),
        cleared="\n".join(_CLEAR.format(position=position, **sizes) for position in range(len(sums))),
        stages="\n".join(_with_own_names(loop, number) for number, loop in enumerate(loops)),
        added=added,
        tile=tile,
        panel=tile * _TILES_IN_PANEL,
        **sizes,
    )


def _body(function: ca.Function, shared: tuple[int, ...], width: int) -> Code:
    code = Code(width)

    def read(group: int, position: int) -> Vector:
        if group == 0:
            return code.load_shared("%set_pool", shared[position])
        if group == 1:
            return code.load("%row_columns", position)
        return code.gather("%set_pool", code.load("%row_indexes", position, "i64"))

    lanes = ", ".join(f"i64 {lane}" for lane in range(width))
    lane = Vector(code, f"<{lanes}>" if width > 1 else "0", "i64", False)
    is_row = lane.compare("slt", code.broadcast("%rows_left", "i64", True))
    for group, position, value in emit(code, function, read):
        if group == 0:
            before = Vector(code, f"%sum{position}", "double", True)
            after = before + value
            code.body.append(f"{before.name}.after = select {is_row.typed}, {after.typed}, {before.typed}")
            if (position + 1) % _SUMS_IN_STAGE == 0:
                code.cut()
        elif group == 1:
            code.store(is_row.choose(value, 0), "%row_scattered", position)
        else:
            code.store(value, "%row_stored", position)
    return code


def _fetch_ahead(stages: list[list[str]], block: int, tile: int) -> None:
    """Has each stage prefetch a share of the next tile, so that memory is busy all the time."""
    ends = list(accumulate(map(len, stages)))
    for offset in range(0, block, _LINE):
        stage = bisect(ends, ends[-1] * offset / block)
        stages[stage].append(_PREFETCH.format(offset=tile * block + offset))


def _stage_loop(lines: list[str], ending: str, sizes: dict[str, object]) -> str:
    body = "\n".join(lines)
    loaded, carried, saved = (
        "\n".join(template.format(position=position, **sizes) for position in _SUM.findall(body))
        for template in (_LOAD_SUM, _CARRY_SUM, _SAVE_SUM)
    )
    return _STAGE.format(loaded=loaded, carried=carried, body=body, ending=ending, saved=saved, **sizes)


def _with_own_names(loop: str, number: int) -> str:
    """The loop with its number added to the names that it defines, as LLVM wants each defined once."""
    own = {value or label for value, label in _DEFINED.findall(loop)}
    return _WORD.sub(lambda word: f"{word[0]}.{number}" if word[0] in own else word[0], loop)


def _load_argument(position: int, name: str) -> str:
    return (
        f"%{name}.at = getelementptr i64, ptr %arguments, i64 {position}\n"
        f"%{name} = load {'ptr' if name in _ADDRESSES else 'i64'}, ptr %{name}.at"
    )


def _add_to_total(code: Code, position: int, slot: int) -> str:
    total, vector = f"%total{slot}", code.type("double")
    add = f"fadd double {total}.before, {total}.lanes"
    if code.width > 1:
        function = f"@llvm.vector.reduce.fadd.{code.suffix('f64')}"
        code.declarations[f"declare double {function}(double, {vector})"] = None
        add = f"call reassoc double {function}(double {total}.before, {vector} {total}.lanes)"
    return f"""
  {total}.lanes = load {vector}, ptr %sum{position}.at
  {total} = getelementptr double, ptr %set_totals, i64 {slot}
  {total}.before = load double, ptr {total}
  {total}.after = {add}
  store double {total}.after, ptr {total}"""


# Every loop runs at least once: callers never pass zero sets or rows.
_KERNEL = """
{declarations}
declare void @llvm.prefetch.p0(ptr, i32, i32, i32)
define void @kernel(ptr %arguments) {attributes} {{
entry:
  {arguments}
  %kept = alloca [{kept} x {vector}], i64 {tile}
  %sums = alloca {vector}, i64 {sums}
  %padded_rows = add i64 %rows, {width}
  %last_lane = sub i64 %padded_rows, 1
  %blocks = udiv i64 %last_lane, {width}
  br label %panel
panel:
  %panel_start = phi i64 [0, %entry], [%panel_end, %next_panel]
  %full_panel = add i64 %panel_start, {panel}
  %more_panels = icmp slt i64 %full_panel, %blocks
  %panel_end = select i1 %more_panels, i64 %full_panel, i64 %blocks
  br label %set
set:
  %this_set = phi i64 [0, %panel], [%next_set, %add]
  %pool_offset = mul i64 %this_set, %pool_stride
  %set_pool = getelementptr double, ptr %pool, i64 %pool_offset
  %totals_offset = mul i64 %this_set, %totals_stride
  %set_totals = getelementptr double, ptr %totals, i64 %totals_offset
  %stored_offset = mul i64 %this_set, %blocks
  %set_stored = getelementptr [{stored} x {vector}], ptr %stored, i64 %stored_offset
  {head}
  {cleared}
  br label %tile
tile:
  %tile_start = phi i64 [%panel_start, %set], [%tile_end, %next_tile]
  %full_tile = add i64 %tile_start, {tile}
  %more_tiles = icmp slt i64 %full_tile, %panel_end
  %tile_end = select i1 %more_tiles, i64 %full_tile, i64 %panel_end
  {stages}
  br label %next_tile
next_tile:
  br i1 %more_tiles, label %tile, label %add
add:
  {added}
  %next_set = add i64 %this_set, 1
  %more_sets = icmp slt i64 %next_set, %sets
  br i1 %more_sets, label %set, label %next_panel
next_panel:
  br i1 %more_panels, label %panel, label %done
done:
  ret void
}}
"""

_STAGE = """
  br label %stage
stage:
  {loaded}
  br label %block
block:
  %this_block = phi i64 [%tile_start, %stage], [%next_block, %next]
  {carried}
  %rows_before = mul i64 %this_block, {width}
  %rows_left = sub i64 %rows, %rows_before
  %row_columns = getelementptr [{columns} x {vector}], ptr %columns, i64 %this_block
  %row_indexes = getelementptr [{indexes} x {vector}], ptr %indexes, i64 %this_block
  %row_stored = getelementptr [{stored} x {vector}], ptr %set_stored, i64 %this_block
  %in_tile = sub i64 %this_block, %tile_start
  %row_kept = getelementptr [{kept} x {vector}], ptr %kept, i64 %in_tile
  %row_scattered = getelementptr {vector}, ptr %row_kept, i64 {scattered_at}
  {body}
  {ending}
next:
  %next_block = add i64 %this_block, 1
  %more_blocks = icmp slt i64 %next_block, %tile_end
  br i1 %more_blocks, label %block, label %finish
finish:
  {saved}
"""

_CLEAR = """
  %sum{position}.at = getelementptr {vector}, ptr %sums, i64 {position}
  store {vector} zeroinitializer, ptr %sum{position}.at"""
_LOAD_SUM = "%sum{position}.before = load {vector}, ptr %sum{position}.at"
_CARRY_SUM = "%sum{position} = phi {vector} [%sum{position}.before, %stage], [%sum{position}.after, %next]"
_SAVE_SUM = "store {vector} %sum{position}.after, ptr %sum{position}.at"

# A hint, which is harmless beyond the array's end.
_PREFETCH = """
  %ahead{offset} = getelementptr double, ptr %row_columns, i64 {offset}
  call void @llvm.prefetch.p0(ptr %ahead{offset}, i32 0, i32 3, i32 1)"""

# One number at a time, since several rows of a block may share an index.
_SCATTER = """
  br label %scatter
scatter:
  %item = phi i64 [0, %block], [%next_item, %scatter]
  %index.at = getelementptr i64, ptr %row_indexes, i64 %item
  %index = load i64, ptr %index.at
  %part.at = getelementptr double, ptr %row_scattered, i64 %item
  %part = load double, ptr %part.at
  %slot = add i64 %index, 1
  %slot.at = getelementptr double, ptr %set_totals, i64 %slot
  %slot.before = load double, ptr %slot.at
  %slot.after = fadd double %slot.before, %part
  store double %slot.after, ptr %slot.at
  %next_item = add i64 %item, 1
  %more_items = icmp slt i64 %next_item, {scattered}
  br i1 %more_items, label %scatter, label %next
"""
