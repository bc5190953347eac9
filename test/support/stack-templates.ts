const queueWith = (property: string): string =>
  `Resources:\n  Jobs:\n    Type: AWS::SQS::Queue\n    Properties:\n      ${property}\n`;

export const soundTemplate = queueWith('DelaySeconds: 5');

/** Has one error: E3002 on line 5. */
export const brokenTemplate = queueWith('DelaySecond: 5');

/** Has an error on line 11 only where `Stage` is `prod`. */
export const stagedTemplate = `Parameters:
  Stage:
    Type: String
    Default: dev
Conditions:
  IsProd: !Equals [!Ref Stage, prod]
Resources:
  Jobs:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds: !If [IsProd, soon, 5]
`;

/** Its runtime is a warning on that day, and an error from the next. */
export const agingRuntime = {
  lastGoodDay: Date.parse('2024-01-08T12:00:00Z'),
  template: `Resources:
  Worker:
    Type: AWS::Lambda::Function
    Properties:
      Runtime: nodejs14.x
      Handler: index.handler
      Role: !ImportValue role
      Code: { S3Bucket: code, S3Key: worker.zip }
`,
};
