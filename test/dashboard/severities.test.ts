import { severities as looks } from '../../dashboard/components/severities';
import { levelOf, severities } from '../../engine/rule/finding';

test("the dashboard's severities have the engine's order and levels", () => {
  expect(Object.entries(looks).map(([severity, { tone }]) => [severity, tone])).toEqual(
    severities.map((severity) => [severity, levelOf(severity)]),
  );
});
