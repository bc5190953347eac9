import { checkShape, defineTemplateRule, didYouMean, type Node, type Problem, quote } from '../../../engine/api';
import { samGlobalsSchema } from '../../../engine/schemas/sam';
import { isLoopKey } from '../../../engine/syntax/intrinsics';
import { entriesOf, itemsOf, visit } from '../../../engine/syntax/nodes';
import { languageExtensions, serverlessTransform, type Template } from '../../../engine/template/template';
import { extensions, resource, serverless, withSections } from '../examples';
import { checkServerlessResources } from './serverless-faults';

const worker = (properties: string): string =>
  resource('AWS::Serverless::Function', `CodeUri: ./src\nHandler: index.run${properties}`, serverless);

export const transformsSucceed = defineTemplateRule({
  id: 'E0001',
  summary: "The template's transforms must be able to expand it",
  why: 'A loop that cannot run, or a SAM resource whose settings do not fit together, fails before any resource is made.',
  examples: { bad: worker(''), good: worker('\nRuntime: python3.13') },
  check: (template, { query }) => [
    ...template.expansion.faults,
    ...(template.isServerless ? checkServerlessResources(query) : []),
  ],
});

const loop = (sections: string): string => `${sections}
Resources:
  Fn::ForEach::Queues:
    - Colour
    - [Red, Blue]
    - Queue\${Colour}: { Type: AWS::SQS::Queue }`;

export const loopsHaveTransform = defineTemplateRule({
  id: 'E1032',
  summary: 'Fn::ForEach needs the AWS::LanguageExtensions transform',
  why: 'The transform runs the loop. CloudFormation itself does not know it.',
  examples: { bad: loop(''), good: loop(extensions) },
  check({ root, document }) {
    // With the transform, no loop is left in the tree.
    const loops: Node[] = [];
    if (document.source.text.includes('Fn::ForEach')) {
      visit(root, (node) => isLoopKey(String(node.key)) && loops.push(node));
    }
    return loops.map((node) => ({ node, message: `Fn::ForEach needs 'Transform: ${languageExtensions}'.` }));
  },
});

function* checkIgnoredGlobals(template: Template): Generator<Problem> {
  for (const [kind, globals] of template.section('Globals')) {
    const names = entriesOf(globals);
    for (const { node: definition } of template.resourcesOfType(`AWS::Serverless::${kind}`)) {
      for (const node of itemsOf(definition.get('IgnoreGlobals'))) {
        if (node.text === undefined || names.has(node.text)) continue;
        yield {
          node,
          message: `'Globals.${kind}' does not set ${quote(node.text)}.${didYouMean(node.text, names.keys())}`,
        };
      }
    }
  }
}

export const globalsAreSound = defineTemplateRule({
  id: 'E3724',
  summary: "'Globals' needs the SAM transform, and may set only what SAM lets resources share",
  why: "SAM rejects any other key there, and a name in 'IgnoreGlobals' that 'Globals' does not set.",
  examples: {
    bad: withSections(`${serverless}\nGlobals:\n  Function: { FunctionName: worker }`),
    good: withSections(`${serverless}\nGlobals:\n  Function: { Timeout: 30 }`),
  },
  check(template) {
    const node = template.root.get('Globals');
    if (!node) return [];
    if (!template.isServerless) return [{ node, message: `'Globals' needs 'Transform: ${serverlessTransform}'.` }];
    // A wrong value is reported in each resource that takes it.
    const misplaced = checkShape(template, node, samGlobalsSchema()).filter(
      ({ keyword, node: at }) =>
        keyword === 'additionalProperties' || ((keyword === 'null' || keyword === 'type') && at.path.length <= 2),
    );
    return [...misplaced, ...checkIgnoredGlobals(template)];
  },
});
