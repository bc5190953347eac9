/** What has been worked out about one subject. Callers share an analysis by passing the same function. */
export class Derivations<Subject> {
  private readonly results = new Map<unknown, unknown>();

  constructor(private readonly subject: Subject) {}

  of<T>(analyse: (subject: Subject) => T): T {
    const known = this.results.get(analyse);
    if (known !== undefined || this.results.has(analyse)) return known as T;
    const result = analyse(this.subject);
    this.results.set(analyse, result);
    return result;
  }
}
