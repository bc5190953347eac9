import { defineRule, type Value } from '../../../engine/api';
import { serviceOfArn } from '../support/arns';
import { unlike } from '../support/comparisons';
import { varying } from '../support/examples';

const namesNoAccount = (arn: Value): boolean => serviceOfArn(arn) === 's3' || unlike(/:\d{12}:/)(arn);

const fromBucket = 'Principal: s3.amazonaws.com\nSourceArn: arn:aws:s3:::uploads';

export const sourceHasAccount = defineRule({
  id: 'W3663',
  summary: 'A permission whose source ARN names no account should set SourceAccount',
  why: 'If the bucket is deleted, another account can take its name and invoke the function.',
  resource: 'AWS::Lambda::Permission',
  examples: { bad: fromBucket, good: `${fromBucket}\nSourceAccount: !Ref AWS::AccountId` },
  check: (permission) =>
    permission
      .where('SourceArn', namesNoAccount)
      .absent('SourceAccount')
      .problems("Set 'SourceAccount': 'SourceArn' does not say which account the source belongs to."),
});

/** By type of source, the service that invokes the function. */
const invokers = new Map([
  ['AWS::ApiGateway::RestApi', 'apigateway'],
  ['AWS::ApiGatewayV2::Api', 'apigateway'],
  ['AWS::Cognito::UserPool', 'cognito-idp'],
  ['AWS::Config::ConfigRule', 'config'],
  ['AWS::ElasticLoadBalancingV2::TargetGroup', 'elasticloadbalancing'],
  ['AWS::Events::Rule', 'events'],
  ['AWS::IoT::TopicRule', 'iot'],
  ['AWS::Logs::LogGroup', 'logs'],
  ['AWS::S3::Bucket', 's3'],
  ['AWS::SNS::Topic', 'sns'],
]);

const serviceOfPrincipal = (principal: string): string | undefined =>
  /^([\w-]+)(\.[a-z]+(-[a-z]+)+-\d)?\.amazonaws\.com(\.cn)?$/.exec(principal)?.[1];

export const principalSuitsSource = defineRule({
  id: 'W3664',
  summary: "A permission's principal should be the service of its source",
  why: 'The permission deploys, but never applies: no call comes from that service on behalf of that source.',
  resource: 'AWS::Lambda::Permission',
  examples: varying(
    (service) => `
      Resources:
        Topic:
          Type: AWS::SNS::Topic
        Permission:
          Type: AWS::Lambda::Permission
          Properties:
            Principal: ${service}.amazonaws.com
            SourceArn: !Ref Topic`,
    { bad: 'sqs', good: 'sns' },
  ),
  check: (permission) =>
    permission.follow('SourceArn', ...invokers.keys()).all.flatMap((source) => {
      const service = invokers.get(source.type);
      return permission
        .given(source)
        .select('Principal')
        .differingFrom('*')
        .filter(({ text = '' }) => serviceOfPrincipal(text) !== service)
        .problems(
          ({ shown }) => `Calls from '${source.logicalId}' come from '${service}.amazonaws.com', not ${shown}.`,
        );
    }),
});
