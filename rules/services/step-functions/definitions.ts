import { absentOr, defineRule, didYouMean, type Matcher, type Problem, type Value, Values } from '../../../engine/api';
import { isExpandingKey } from '../../../engine/syntax/intrinsics';
import { entriesOf } from '../../../engine/syntax/nodes';
import { isOff } from '../support/comparisons';
import { forbidden, misshapen } from '../support/demands';
import { varying } from '../support/examples';
import { describeLanguage, fieldsByLanguage, type Language } from './language';

let described: Language | undefined;
const language = (): Language => (described ??= describeLanguage());

const transitions = ['Next', 'Default', 'Choices.*.Next', 'Catch.*.Next'];
const innerScopes = ['Branches.*', 'ItemProcessor', 'Iterator'];

const isJsonPath = absentOr('JSONPath');

const selectAll = (values: Values, paths: readonly string[]): Values =>
  Values.of(...paths.map((path) => values.select(path)));

/** A machine, a branch or an item processor: some states, whose transitions stay among them. */
function* checkScope(scope: Value, machine: Value): Iterable<Problem> {
  for (const map of scope.select('States').filter(({ isMap }) => isMap)) {
    const states = map.select('*').filter(({ key }) => !isExpandingKey(key));
    for (const state of states) yield* checkState(state, machine);
    for (const inner of selectAll(states, innerScopes)) yield* checkScope(inner, machine);

    if (map.template.expansion.open.has(map.node)) continue;
    const names = entriesOf(map.node);
    yield* Values.of(scope.given(map).select('StartAt'), selectAll(states, transitions))
      .filter(({ text }) => text !== undefined && !names.has(text))
      .problems(({ shown, text = '' }) => `There is no state ${shown} at this level.${didYouMean(text, names.keys())}`);
  }
}

function* checkState(state: Value, machine: Value): Iterable<Problem> {
  yield* misshapen([state], language().state);
  for (const type of state.select('Type')) {
    const shape = language().states.get(type.text ?? '');
    if (shape) yield* misshapen(state.given(type), shape);
    if (shape?.properties?.End) yield* checkEnding(state.given(type));
  }
  const inheriting = state.lacking('QueryLanguage');
  const using = (queryLanguage: Matcher): Values =>
    Values.of(
      state.given(state.select('QueryLanguage').matching(queryLanguage)),
      inheriting.given(machine.where('QueryLanguage', queryLanguage)),
    );
  yield* forbidden(using('JSONata'), fieldsByLanguage.JSONPath, 'in a state that uses JSONata');
  yield* forbidden(using(isJsonPath), fieldsByLanguage.JSONata, "unless 'QueryLanguage' is 'JSONata'");
}

function checkEnding(state: Values): Problem[] {
  const ending = state.having('Next').where('End', true);
  return [
    ...state.lacking('Next').at('End').filter(isOff).problems("The state needs 'Next', or 'End' set to true."),
    ...selectAll(ending, ['Next', 'End']).problems(
      "A state cannot both go on with 'Next' and stop with 'End'. Keep one.",
    ),
  ];
}

export const definitionIsWellFormed = defineRule({
  id: 'E3601',
  summary: "A state machine's definition must follow the Amazon States Language",
  why: 'CloudFormation passes the definition on unread, so Step Functions rejects it only during the deployment.',
  resource: ['AWS::StepFunctions::StateMachine', 'AWS::Serverless::StateMachine'],
  examples: varying(
    (next) => `
      Definition:
        StartAt: Pause
        States:
          Pause: { Type: Wait, Seconds: 10, Next: ${next} }
          Done: { Type: Succeed }`,
    { bad: 'Finished', good: 'Done' },
  ),
  check: (resource) => {
    const machines = Values.of(resource.json('Definition'), resource.json('DefinitionString')).filter(
      ({ isMap }) => isMap,
    );
    const isSubstituted = !resource.select('DefinitionSubstitutions').isEmpty;
    // A JSONata expression or a substitution may come to any value.
    const standsForAnother = ({ node: { text = '' } }: Problem): boolean =>
      text.startsWith('{%') || (isSubstituted && text.includes('${'));
    return machines.all
      .flatMap((machine) => [...misshapen([machine], language().machine), ...checkScope(machine, machine)])
      .filter((problem) => !standsForAnother(problem));
  },
});
