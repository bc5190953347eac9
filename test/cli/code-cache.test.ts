import { execFileSync } from 'node:child_process';
import { bin } from '../support/cli';

test('a new process accepts the bytecode that the build left for lint', () => {
  const watch = `const vm = require('node:vm');
    vm.Script = class extends vm.Script {
      constructor(...args) { super(...args); if (args[1]?.cachedData) console.log('rejected:', this.cachedDataRejected); }
    };
    process.argv = [process.execPath, ${JSON.stringify(bin)}, 'lint', '--help'];
    require(process.argv[1]);`;
  const output = execFileSync(process.execPath, ['-e', watch], { encoding: 'utf8' });
  expect(output).toMatch(/^rejected: false\n/);
});
