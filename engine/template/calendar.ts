/** For verdicts that follow the date. It notes the days that it is asked about, to tell how long a result holds. */
export class Calendar {
  /** Those that are still to come, as `YYYY-MM-DD` in UTC. */
  readonly awaited = new Set<string>();

  constructor(private readonly today: Date) {}

  hasReached(day: string): boolean {
    const isReached = Date.parse(day) <= this.today.getTime();
    if (!isReached) this.awaited.add(day);
    return isReached;
  }
}
