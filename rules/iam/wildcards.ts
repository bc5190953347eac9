export const hasWildcard = (text: string): boolean => /[*?]/.test(text);

/** IAM's matching, where `*` is any text and `?` any character. Unlike a regular expression it never backtracks far. */
export function matchesWildcards(pattern: string, text: string): boolean {
  let [inPattern, inText, afterStar, resumeAt] = [0, 0, -1, 0];
  while (inText < text.length) {
    if (pattern[inPattern] === '*') {
      afterStar = ++inPattern;
      resumeAt = inText;
    } else if (pattern[inPattern] === '?' || pattern[inPattern] === text[inText]) {
      inPattern++;
      inText++;
    } else if (afterStar >= 0) {
      inPattern = afterStar;
      inText = ++resumeAt;
    } else return false;
  }
  return /^\**$/.test(pattern.slice(inPattern));
}

/** Whether some text may match both patterns. Two that both have wildcards are told apart only by how they start. */
export function mayOverlap(one: string, other: string): boolean {
  if (!hasWildcard(other)) return matchesWildcards(one, other);
  if (!hasWildcard(one)) return matchesWildcards(other, one);
  const shared = Math.min(one.search(/[*?]/), other.search(/[*?]/));
  return one.startsWith(other.slice(0, shared));
}
