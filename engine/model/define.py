"""A project's definitions, completed with all that has to be worked out from its expressions."""

from engine.language.tree import Name
from engine.messages import Place
from engine.model.evaluation.program import Program
from engine.model.lowering.definitions import Changes, Definitions
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.outputs import Outputs
from engine.model.lowering.rows import Rows
from engine.model.lowering.series_lookup import series_named
from engine.model.stopwatch import Stopwatch
from engine.model.walk_knots import knots_of
from engine.project.project import Project


def define(
    project: Project, changes: Changes | None = None, stopwatch: Stopwatch | None = None
) -> Definitions:
    """The project's definitions, with its constants, its series and its simulator's inputs worked out."""
    stopwatch = stopwatch or Stopwatch()
    knots = knots_of(_completed(Definitions(project, None, stopwatch, {}))) if project.spec.walks else {}
    return _completed(Definitions(project, changes, stopwatch, knots))


def _completed(definitions: Definitions) -> Definitions:
    project = definitions.project
    scope = Lowerer(Rows(definitions), literal=True)
    values = [scope.number(definitions.formulas[name]) for name in definitions.constant_slots]
    definitions.constant_values.extend(values)
    for name in definitions.spec.series:
        if name not in definitions.walks:
            series_named(scope, name)
    if project.spec.simulator:
        outputs = Outputs(project, definitions.parameter_names, definitions.formulas)
        scope, place = Lowerer(Rows(definitions)), Place(("simulator", "inputs"))
        if inputs := [scope.lower(Name(place, name)) for name in outputs.input_names]:
            program = Program.of(scope.rows, inputs)
            outputs.inputs = lambda sets: program.outputs(sets)[0][:, :, 0].T
        definitions.outputs = outputs
    return definitions
