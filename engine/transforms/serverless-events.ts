import { entriesOf, type Node, refName } from '../syntax/nodes';
import type { Template } from '../template/template';

interface EventSource {
  /** The event's property that names the source. */
  key: string;
  type: string;
  /** The source that SAM generates when the event names none. */
  implicit?: string;
}

/** By event type, the sources that SAM rewrites so that they call the event's owner. */
export const rewrittenSources: ReadonlyMap<string, EventSource> = new Map([
  ['S3', { key: 'Bucket', type: 'AWS::S3::Bucket' }],
  ['Cognito', { key: 'UserPool', type: 'AWS::Cognito::UserPool' }],
  ['Api', { key: 'RestApiId', type: 'AWS::Serverless::Api', implicit: 'ServerlessRestApi' }],
  ['HttpApi', { key: 'ApiId', type: 'AWS::Serverless::HttpApi', implicit: 'ServerlessHttpApi' }],
]);

/** The logical id of the source that SAM rewrites for an event. */
export function sourceOf(event: Node): string | undefined {
  const kind = rewrittenSources.get(event.get('Type')?.text ?? '');
  const named = kind && event.get('Properties')?.get(kind.key);
  return named ? (refName(named) ?? named.text) : kind?.implicit;
}

export interface EventLink {
  source: string;
  /** The function or state machine that the source comes to refer to. */
  owner: string;
  event: Node;
}

/** The references that SAM adds for events. They run from the source to the owner, against the way they are written. */
export function* eventLinks(template: Template): Generator<EventLink> {
  if (!template.isServerless) return;
  for (const { logicalId: owner, node, isServerless } of template.resources.values()) {
    for (const event of entriesOf(isServerless ? node.get('Properties')?.get('Events') : undefined).values()) {
      const kind = rewrittenSources.get(event.get('Type')?.text ?? '');
      const source = sourceOf(event);
      const declared = template.resources.get(source ?? '');
      if (declared && declared.type !== kind?.type) continue;
      const properties = declared?.node.get('Properties');
      // An API with a definition of its own holds the reference already, or none.
      const isDefined = properties?.get('DefinitionBody') ?? properties?.get('DefinitionUri');
      if (source !== undefined && !isDefined) yield { source, owner, event };
    }
  }
}
