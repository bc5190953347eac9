import { parameterValuesFit } from '../../../rules/configuration';
import { valuesMeetConstraints } from '../../../rules/modules';
import { findingsOf } from '../../../rules/testing';
import { ruleWithId } from './support';

const Resources = { Inbox: { Type: 'AWS::SQS::Queue' } };

const ways = {
  'as a default': (P, Default) => findingsOf(ruleWithId('E2015'), { Parameters: { P: { ...P, Default } } }),
  'given to a deployment': (P, value) =>
    findingsOf(parameterValuesFit, { Parameters: { P } }, { parameters: { P: value } }),
  'passed to a module': (P, value) =>
    findingsOf(
      valuesMeetConstraints,
      { Resources: { Mail: { Type: 'Acme::Mail::Inbox::MODULE', Properties: { P: value } } } },
      { findModule: () => ({ file: 'inbox.json', source: JSON.stringify({ Parameters: { P }, Resources }) }) },
    ),
};

describe.each(Object.entries(ways))('a value %s', (_, check) => {
  test.each([
    [{ Type: 'Number' }, '1e3', '0x10'],
    [{ Type: 'Number', AllowedValues: ['1.0', '2.5'] }, '1', '2'],
    [{ Type: 'List<Number>', MaxValue: 5 }, '1, 5', '1, 6'],
    [{ Type: 'List<Number>', AllowedValues: ['80,443', '22'] }, '80,443', '80,22'],
    [{ Type: 'CommaDelimitedList', AllowedValues: ['a,b', 'c'] }, 'a,b', 'a,c'],
    [{ Type: 'CommaDelimitedList', AllowedPattern: '[a-z]' }, 'a, b', 'a, 1'],
    [{ Type: 'String', MinLength: 2 }, 'ab', 'a'],
  ])('for %j may be %j and not %j', (parameter, good, bad) => {
    expect(check(parameter, good)).toEqual([]);
    expect(check(parameter, bad)).toHaveLength(1);
  });

  test('brings no allowed value of a NoEcho parameter into a message', () => {
    const findings = check({ Type: 'String', NoEcho: true, AllowedValues: ['hunter3'] }, 'hunter2');
    expect(findings).toMatchObject([{ message: expect.not.stringContaining('hunter') }]);
  });
});
