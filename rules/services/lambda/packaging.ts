import { defineRule, type Resource, Values } from '../../../engine/api';
import { partitionOf } from '../../../engine/schemas/regions';
import { functionTypes } from '../../resources/types';
import { unlike } from '../support/comparisons';
import { forbidden, required } from '../support/demands';
import { varying } from '../support/examples';
import { regionsOf } from '../support/regions';

const withInlineCode = (lambda: Resource): Values =>
  lambda.having(lambda.declared.isServerless ? 'InlineCode' : 'Code.ZipFile');

const inlineCode = "Code: { ZipFile: 'def handler(event, context): pass' }\nHandler: index.handler";

export const inlineCodeSuitsRuntime = defineRule({
  id: 'E3677',
  summary: 'Inline code needs a Node.js or Python runtime',
  why: 'CloudFormation can package inline source only for those two languages.',
  resource: functionTypes,
  examples: varying((runtime) => `${inlineCode}\nRuntime: ${runtime}`, { bad: 'java21', good: 'python3.14' }),
  check: (lambda) =>
    withInlineCode(lambda)
      .select('Runtime')
      .filter(unlike(/^(nodejs|python)/))
      .problems(({ shown }) => `Inline code needs a Node.js or Python runtime, not ${shown}.`),
});

export const inlineCodeHasRuntime = defineRule({
  id: 'E3678',
  summary: 'Inline code needs a runtime',
  why: 'CloudFormation picks the name of the source file by the runtime.',
  resource: 'AWS::Lambda::Function',
  examples: { bad: inlineCode, good: `${inlineCode}\nRuntime: python3.14` },
  check: (lambda) => required(withInlineCode(lambda), 'Runtime', "with 'Code.ZipFile'"),
});

/** What shows that the function is a .zip archive. */
function signsOfArchive(lambda: Resource): Values {
  const untyped = lambda.lacking('PackageType');
  const code = untyped.select('Code');
  return Values.of(
    lambda.select('PackageType').matching('Zip'),
    code.having('ZipFile'),
    code.having('S3Key'),
    untyped.lacking('ImageUri').select('CodeUri'),
    untyped.select('InlineCode'),
  );
}

export const archiveHasHandlerAndRuntime = defineRule({
  id: 'W2533',
  summary: 'A function packaged as a .zip archive needs a handler and a runtime',
  why: 'Only a container image brings its own entry point and runtime.',
  resource: functionTypes,
  examples: varying((more) => `Code: { S3Bucket: artifacts, S3Key: app.zip }\nRuntime: python3.14\n${more}`, {
    bad: '',
    good: 'Handler: app.handler',
  }),
  check: (lambda) =>
    [...lambda.absent('Handler'), ...lambda.absent('Runtime')].flatMap((missing) =>
      signsOfArchive(lambda).given(missing).problems(`A function packaged as a .zip archive needs ${missing.name}.`),
    ),
});

export const imageHasNoArchiveSettings = defineRule({
  id: 'E3685',
  summary: 'A container image function takes no handler, runtime or layers',
  why: 'The image supplies all three, and Lambda rejects them beside it.',
  resource: functionTypes,
  examples: { bad: 'PackageType: Image\nHandler: app.handler', good: 'PackageType: Image' },
  check: (lambda) => {
    const situation = "when 'PackageType' is 'Image'";
    const image = lambda.where('PackageType', 'Image');
    return [
      ...forbidden(image, ['Handler', 'Runtime'], situation),
      ...forbidden(image.having('Layers.*'), 'Layers', situation),
    ];
  },
});

const longestLayerArn = (region: string): number => 176 + partitionOf(region).length + region.length;

const layerNamed = (name: string): string => `Layers:\n  - arn:aws:lambda:us-east-1:123456789012:layer:${name}:1`;

export const layerArnFits = defineRule({
  id: 'E3716',
  summary: "A layer's ARN must not be too long",
  why: 'Lambda takes 176 characters, beside the names of the partition and the region.',
  resource: functionTypes,
  examples: varying(layerNamed, { bad: 'shared-'.repeat(21), good: 'shared' }),
  *check(lambda) {
    for (const layer of lambda.select('Layers.*')) {
      const length = layer.text?.length ?? 0;
      const region = regionsOf(layer).find((each) => length > longestLayerArn(each));
      if (region) {
        yield layer.problem(`This ARN has ${length} characters. In ${region} the most is ${longestLayerArn(region)}.`);
      }
    }
  },
});

export const layerArnIsRegional = defineRule({
  id: 'W3702',
  summary: 'A layer should be named by the ARN of one of its versions',
  why: 'The awslayer form, which has no region and no account, may be refused.',
  resource: functionTypes,
  examples: { bad: 'Layers:\n  - arn:aws:lambda:::awslayer:AmazonLinux1803', good: layerNamed('shared') },
  check: (lambda) =>
    lambda
      .select('Layers.*')
      .matching(/^arn:[^:]+:lambda:::awslayer:/)
      .problems(({ shown }) => `Lambda may refuse ${shown}. Use a layer version's ARN, with its region and account.`),
});
