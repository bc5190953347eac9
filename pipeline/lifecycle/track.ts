import { groupBy } from '../../engine/groups';
import type { Finding } from '../../engine/rule/finding';
import type { TrackedFinding } from '../model/finding';
import { sha256 } from '../model/identify';
import type { TargetIdentity } from '../model/target';
import { clip } from '../text';

/** A finding as a scan reports it. */
export type Sighting = Finding & Pick<TrackedFinding, 'blocking' | 'suppression'>;

const maxNameLength = 255;
const maxTextLength = 4000;
const maxPathLength = 64;
const maxRelated = 20;

/** A template's keys can be of any length, and a row cannot. */
function bounded(sighting: Sighting): Sighting {
  const { message, path, logicalId, when, related, constructPath, suppression } = sighting;
  const clipped = (text: string | undefined, length: number): string | undefined => text && clip(text, length);
  return {
    ...sighting,
    message: clip(message, maxTextLength),
    path: path.slice(0, maxPathLength).map((step) => (typeof step === 'string' ? clip(step, maxNameLength) : step)),
    logicalId: clipped(logicalId, maxNameLength),
    when: clipped(when, maxTextLength),
    constructPath: clipped(constructPath, maxTextLength),
    related: related?.slice(0, maxRelated).map((place) => ({ ...place, label: clip(place.label, maxNameLength) })),
    suppression: suppression && { ...suppression, reason: clipped(suppression.reason, maxTextLength) },
  };
}

const placeOf = ({ ruleId, logicalId, path }: Finding): string => JSON.stringify([ruleId, logicalId, path]);
const wordingOf = (finding: Finding): string => JSON.stringify([placeOf(finding), finding.message, finding.when]);

/**
 * Pairs sightings with the findings that they continue. A rule may report several things at one place: those pair by
 * their wording first, so that mending one does not pass its history and triage to another.
 */
function pair(sightings: readonly Sighting[], previous: readonly TrackedFinding[]): Map<Sighting, TrackedFinding> {
  const pairs = new Map<Sighting, TrackedFinding>();
  const resolvedFirst = previous.toReversed().sort((a, b) => Number(!a.resolvedAt) - Number(!b.resolvedAt));
  for (const keyOf of [wordingOf, placeOf]) {
    const taken = new Set(pairs.values());
    const candidates = groupBy(
      resolvedFirst.filter((finding) => !taken.has(finding)),
      keyOf,
    );
    for (const sighting of sightings) {
      const match = pairs.has(sighting) ? undefined : candidates.get(keyOf(sighting))?.pop();
      if (match) pairs.set(sighting, match);
    }
  }
  return pairs;
}

function idMaker(targetId: string, previous: readonly TrackedFinding[]): (finding: Finding) => string {
  const taken = new Set(previous.map(({ id }) => id));
  const ordinals = new Map<string, number>();
  return (finding) => {
    const place = placeOf(finding);
    for (let ordinal = ordinals.get(place) ?? 0; ; ordinal++) {
      const id = `${targetId}-${finding.ruleId}-${sha256(`${place}${ordinal}`).slice(0, 16)}`;
      ordinals.set(place, ordinal + 1);
      if (!taken.has(id)) return id;
    }
  };
}

/**
 * The findings after a scan: new, still open, reopened and resolved. Only a `complete` scan resolves what it does not
 * see. Statuses other than `resolved` and versions are left for `afterScan` to set.
 */
export function track(
  target: TargetIdentity,
  previous: readonly TrackedFinding[],
  scan: { sightings: readonly Sighting[]; complete: boolean },
  at: string,
): TrackedFinding[] {
  const { id: targetId, name, source, account, region } = target;
  const sightings = scan.sightings.map(bounded);
  const pairs = pair(sightings, previous);
  const newId = idMaker(targetId, previous);

  const seen = sightings.map((sighting): TrackedFinding => {
    const earlier = pairs.get(sighting);
    return {
      id: earlier?.id ?? newId(sighting),
      targetId,
      target: name,
      source,
      account,
      region,
      ...sighting,
      status: 'open',
      firstSeenAt: earlier?.firstSeenAt ?? at,
      reopenedAt: earlier?.resolvedAt ? at : earlier?.reopenedAt,
      version: 0,
    };
  });
  const continued = new Set(pairs.values());
  const unseen = previous
    .filter((finding) => !continued.has(finding))
    .map((finding): TrackedFinding => {
      const resolution = scan.complete && !finding.resolvedAt ? { status: 'resolved' as const, resolvedAt: at } : {};
      return { ...finding, target: name, ...resolution };
    });
  return [...seen, ...unseen];
}
