import { type Problem, quote, type Resource, type Value } from '../../../engine/api';
import { entriesOf } from '../../../engine/syntax/nodes';
import { rewrittenSources } from '../../../engine/transforms/serverless-events';
import { unevaluated } from './serverless-settings';

function* checkSources(resource: Resource): Generator<Problem> {
  const { template } = resource;
  for (const [kind, { key, type, implicit }] of rewrittenSources) {
    const isForeign = ({ target, text, parameter }: Value): boolean => {
      // Only an API may be named without Ref.
      if (target?.attribute || (text !== undefined && !implicit)) return true;
      const name = target?.name ?? text ?? '';
      const declared = template.resources.get(name);
      if (!declared) return parameter !== undefined || (!target && !template.mayHaveResource(name));
      if (declared.schema === undefined || declared.type === type) return false;
      // SAM lets an event name a plain API, and leaves that API as it is.
      return !(implicit && declared.type.endsWith('Api')) || (kind === 'Api' && declared.isServerless);
    };
    yield* resource
      .select('Events.*')
      .where('Type', kind)
      .select(`Properties.${key}`)
      .filter(isForeign)
      .problems(`'${key}' must be a Ref to an ${type} in this template, since SAM adds the event to it.`);
  }
}

/** What SAM reads before any function has a value. */
function* checkAsWritten({ node, template }: Resource): Generator<Problem> {
  const events = node.get('Events');
  for (const [name, event] of entriesOf(events?.fn ? undefined : events)) {
    yield* unevaluated(template, event, 'Write the event out.');
    yield* unevaluated(template, event.get('Properties')?.get('Path'), 'Write the path out.');
    if (event.get('Type') && !/^[A-Za-z0-9]+$/.test(name)) {
      yield {
        node: event,
        message: `SAM makes a logical id of ${quote(name)}, so it may hold only letters and digits.`,
      };
    }
  }
}

export function* checkEvents(resource: Resource): Generator<Problem> {
  yield* checkSources(resource);
  yield* checkAsWritten(resource);
  yield* resource
    .select('Events.*')
    .where('Type', ['DynamoDB', 'Kinesis'])
    .select('Properties')
    .absent('StartingPosition')
    .problems("SAM needs 'StartingPosition' for an event from a stream.");
}
