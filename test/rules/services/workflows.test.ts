import { at, ifProd, noValue, testProperties, unknown } from './templates';

const Resource = 'arn:aws:states:::lambda:invoke';
const machine = (First, more = {}) => ({ StartAt: 'First', States: { First, Done: { Type: 'Succeed' } }, ...more });
const startingWith = (state, more?) => ({ Definition: machine(state, more) });
const task = (fields) => ({ Type: 'Task', Resource, Next: 'Done', ...fields });
const inFirst = (path) => at(`Definition.States.First.${path}`);

testProperties('E3601', 'StepFunctions::StateMachine', {
  valid: {
    'retries and catchers': startingWith(
      task({
        Retry: [{ ErrorEquals: ['States.ALL'], BackoffRate: 1.5 }],
        Catch: [{ ErrorEquals: ['States.ALL'], Next: 'Done' }],
      }),
    ),
    'a discarded result': { DefinitionString: JSON.stringify(machine(task({ ResultPath: null }))) },
    JSONata: startingWith(task({ Arguments: {}, TimeoutSeconds: '{% $limit %}' }), { QueryLanguage: 'JSONata' }),
    substitutions: { ...startingWith(task({ Resource: '${Worker}' })), DefinitionSubstitutions: { Worker: unknown } },
    'nested choices': startingWith({
      Type: 'Choice',
      Choices: [{ Not: { And: [{ Variable: '$.a', IsNull: true }] }, Next: 'Done' }],
    }),
    'going on or ending, by condition': startingWith(
      task({ Next: ifProd('Done', noValue), End: ifProd(noValue, true) }),
    ),
  },
  invalid: {
    'a misspelt type': [startingWith(task({ Type: 'Tsak' })), inFirst('Type')],
    'a misspelt field': [startingWith(task({ Paramters: {} })), inFirst('Paramters')],
    'no way on': [startingWith(task({ Next: undefined })), inFirst('End')],
    'two ways on': [startingWith(task({ End: true })), inFirst('Next'), inFirst('End')],
    'a catcher that leads nowhere': [
      startingWith(task({ Catch: [{ ErrorEquals: ['A'], Next: 'Gone' }] })),
      inFirst('Catch.0.Next'),
    ],
    'a transition out of a branch': [
      startingWith({ Type: 'Parallel', End: true, Branches: [{ StartAt: 'Inner', States: { Inner: task({}) } }] }),
      inFirst('Branches.0.States.Inner.Next'),
    ],
    'a JSONata field under JSONPath': [startingWith(task({ Arguments: {} })), inFirst('Arguments')],
    'a JSONata field where the machine says JSONPath': [
      startingWith(task({ Arguments: {} }), { QueryLanguage: 'JSONPath' }),
      inFirst('Arguments'),
    ],
    'a JSONata field where the state says JSONPath': [
      startingWith(task({ Arguments: {}, QueryLanguage: 'JSONPath' })),
      inFirst('Arguments'),
    ],
    'a placeholder that nothing fills': [startingWith(task({ Resource: '${Worker}' })), inFirst('Resource')],
    'a fault inside a string': [{ DefinitionString: JSON.stringify(machine(task({}), { StartAt: 'Last' })) }],
  },
});

const action = (Category, Provider, more = {}) => ({ ActionTypeId: { Category, Provider }, ...more });
const names = (...all) => all.map((Name) => ({ Name }));
const source = action('Source', 'S3', { OutputArtifacts: names('Code') });
const build = (input, output, RunOrder?) =>
  action('Build', 'CodeBuild', { InputArtifacts: names(input), OutputArtifacts: names(output), RunOrder });
const stage = (...Actions) => ({ Actions });
const pipeline = (Stages) => ({ Stages });

testProperties(
  'E3700',
  'CodePipeline::Pipeline',
  {
    valid: {
      'one of two source stages': [
        ifProd(stage(source), noValue),
        ifProd(noValue, stage(source)),
        stage(build('Code', 'App')),
      ],
    },
    invalid: {
      'a source stage that may be left out': [
        [ifProd(stage(source), noValue), stage(build('Code', 'App'))],
        { when: 'Prod is false' },
      ],
    },
  },
  pipeline,
);

testProperties(
  'E3701',
  'CodePipeline::Pipeline',
  {
    valid: {
      'run order, not written order': [stage(source), stage(build('App', 'Image', 2), build('Code', 'App'))],
      'one name in actions that exclude each other': [stage(ifProd(source, source))],
      'an unknown stage': [unknown, stage(build('Code', 'App'))],
    },
    invalid: {
      'from a later action': [
        [stage(source), stage(build('Code', 'App', 2), build('App', 'Image'))],
        at('Stages.1.Actions.1.InputArtifacts.0.Name'),
      ],
      'from an action that runs at the same time': [
        [stage(source), stage(build('Code', 'App'), build('App', 'Image'))],
      ],
      'from itself': [[stage(source), stage(build('App', 'App'))]],
      'a repeated name': [
        [stage(source), stage(build('Code', 'Code'))],
        at('Stages.1.Actions.0.OutputArtifacts.0.Name'),
      ],
    },
  },
  pipeline,
);

testProperties(
  'E3702',
  'CodePipeline::Pipeline',
  {
    valid: { 'a provider that is not listed': action('Deploy', 'Newer', { OutputArtifacts: names('A', 'B') }) },
    invalid: { 'a source without output': [action('Source', 'S3'), at('Stages.0.Actions.0.OutputArtifacts')] },
  },
  (only) => pipeline([stage(only)]),
);
