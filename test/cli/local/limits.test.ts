import { workspacePerTest } from '../../support/cli';
import { eventually } from '../../support/eventually';
import { pastLimits } from '../../support/past-limits';
import { serversPerTest } from './server';

const serve = serversPerTest();
const { path, run, write } = workspacePerTest();

test.each(pastLimits)('$name is a finding through lint, the bucket and the API', async ({ file, make, cause }) => {
  const body = make();
  write({ [file]: body });
  expect(run(`lint ${file}`).stdout).toMatch(cause);

  const { url } = await serve(path());
  write({ [`.cfn-scan/bucket/dropped-${file}`]: body });
  expect((await fetch(`${url}/api/uploads?key=sent-${file}`, { method: 'PUT', body })).ok).toBe(true);
  await eventually(async () => {
    const { items } = await (await fetch(`${url}/api/findings?severity=error`)).json();
    const refused = items.filter(({ message }) => cause.test(message)).map(({ target }) => target);
    expect(refused.sort()).toEqual([`dropped-${file}`, `sent-${file}`]);
  });
});
