export const minute = 60_000;
export const day = 24 * 60 * minute;

export const later = (time: Date | string, milliseconds: number): Date =>
  new Date(new Date(time).getTime() + milliseconds);

const lastStorableTime = Date.parse('9999-12-31T23:59:59.999Z');

/** Stored times are compared as text, and a later year than 9999 is written with a `+` that sorts before all others. */
export const storedTime = (time: Date | string): string =>
  new Date(Math.min(new Date(time).getTime(), lastStorableTime)).toISOString();

/** A clock that never gives the same time twice and never goes back. A reading moves it by at least a millisecond. */
export function steadyClock(read: () => number): () => Date {
  let last = 0;
  return () => {
    last = Math.max(read(), last + 1);
    return new Date(last);
  };
}
