import { defineRule, type Resource, Values } from '../../../engine/api';
import { functionTypes } from '../../resources/types';
import { varying } from '../support/examples';

const runtimesWithoutSnapStart = /^(nodejs|ruby|go|provided|java8|python(2|3\.([6-9]|10|11)$)|dotnet(core|[67]$))/;

const snapStartOf = (lambda: Resource): Values => lambda.select('SnapStart.ApplyOn').matching('PublishedVersions');

/** A version that gives a function's name, and not a reference, may be this one's. */
const possibleVersionsOf = (lambda: Resource): Values =>
  Values.of(
    lambda.select('AutoPublishAlias'),
    lambda.query
      .resources('AWS::Lambda::Version')
      .at('FunctionName')
      .filter((name) => name.target?.name === lambda.logicalId || name.follow('', ...functionTypes).isEmpty),
  );

const withSnapStart = (runtime: string): string => `Runtime: ${runtime}\nSnapStart: { ApplyOn: PublishedVersions }`;

export const snapStartSuitsRuntime = defineRule({
  id: 'E2530',
  summary: 'SnapStart needs a runtime that supports it',
  why: 'Lambda offers SnapStart only from Java 11, Python 3.12 and .NET 8 on.',
  resource: functionTypes,
  examples: varying(withSnapStart, { bad: 'java8.al2', good: 'java21' }),
  check: (lambda) =>
    lambda
      .select('Runtime')
      .matching(runtimesWithoutSnapStart)
      .all.flatMap((runtime) =>
        snapStartOf(lambda).given(runtime).problems(`${runtime.shown} does not support SnapStart.`),
      ),
});

export const snapStartHasVersion = defineRule({
  id: 'W2530',
  summary: 'A function with SnapStart should have a published version',
  why: 'Lambda takes its snapshot when a version is published, so without one SnapStart does nothing.',
  resource: functionTypes,
  examples: varying(
    (version) => `
      Resources:
        Function:
          Type: AWS::Lambda::Function
          Properties:
            SnapStart: { ApplyOn: PublishedVersions }
        ${version}`,
    { bad: '', good: 'Version: { Type: AWS::Lambda::Version, Properties: { FunctionName: !Ref Function } }' },
  ),
  check: (lambda) =>
    snapStartOf(lambda)
      .flatMap((snapStart) => snapStart.unless(possibleVersionsOf(lambda)))
      .problems('SnapStart applies only to published versions. Add an AWS::Lambda::Version for this function.'),
});

export const javaUsesSnapStart = defineRule({
  id: 'I2530',
  summary: 'A Java function could start faster with SnapStart',
  why: 'For Java, SnapStart cuts cold starts at no charge.',
  resource: functionTypes,
  examples: { bad: 'Runtime: java21', good: withSnapStart('java21') },
  check: (lambda) =>
    lambda
      .where('Runtime', /^java\d\d/)
      .absent('SnapStart.ApplyOn')
      .problems("Consider setting 'SnapStart.ApplyOn' to 'PublishedVersions', to shorten this function's cold starts."),
});
