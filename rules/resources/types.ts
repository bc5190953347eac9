/** SAM's function shares most of its properties with Lambda's. */
export const functionTypes = ['AWS::Lambda::Function', 'AWS::Serverless::Function'] as const;
export const pipelineType = 'AWS::CodePipeline::Pipeline';
export const queueType = 'AWS::SQS::Queue';
