/** Tarjan's algorithm, without recursion. Maps each vertex that lies on a cycle to all those it shares cycles with. */
export function findCycles<V>(
  vertices: Iterable<V>,
  successorsOf: (vertex: V) => readonly V[],
): Map<V, ReadonlySet<V>> {
  const cycles = new Map<V, ReadonlySet<V>>();
  const order = new Map<V, number>();
  const settled = new Set<V>();
  const pending: V[] = [];
  const trail: { vertex: V; successors: readonly V[]; next: number; lowest: number }[] = [];
  const enter = (vertex: V): void => {
    trail.push({ vertex, successors: successorsOf(vertex), next: 0, lowest: order.size });
    order.set(vertex, order.size);
    pending.push(vertex);
  };

  for (const start of vertices) {
    if (!order.has(start)) enter(start);
    for (let frame = trail.at(-1); frame; frame = trail.at(-1)) {
      if (frame.next < frame.successors.length) {
        const successor = frame.successors[frame.next++] as V;
        const seenAt = order.get(successor);
        if (seenAt === undefined) enter(successor);
        else if (!settled.has(successor)) frame.lowest = Math.min(frame.lowest, seenAt);
        continue;
      }
      trail.pop();
      const caller = trail.at(-1);
      if (caller) caller.lowest = Math.min(caller.lowest, frame.lowest);
      if (frame.lowest !== order.get(frame.vertex)) continue;
      const members = pending.splice(pending.lastIndexOf(frame.vertex));
      const cycle = members.length > 1 || frame.successors.includes(frame.vertex) ? new Set(members) : undefined;
      for (const member of members) {
        settled.add(member);
        if (cycle) cycles.set(member, cycle);
      }
    }
  }
  return cycles;
}
