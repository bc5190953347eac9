import { absentOr, defineRule, type Problem, quote, Values } from '../../engine/api';
import { unmatched } from './support/comparisons';
import { forbidden, required } from './support/demands';
import { varying } from './support/examples';

const tableType = 'AWS::DynamoDB::Table';

const keyHolders = ['', 'GlobalSecondaryIndexes.*', 'LocalSecondaryIndexes.*'];

const attributesIn = (lists: Values): Values => lists.filter(({ isMap }) => !isMap).at('*.AttributeName');

export const attributesMatchKeys = defineRule({
  id: 'E3039',
  summary: "A table must define exactly the attributes that its keys and its indexes' keys use",
  why: 'DynamoDB rejects both a key that has no definition and a definition that no key uses.',
  resource: [tableType, 'AWS::DynamoDB::GlobalTable'],
  examples: varying(
    (name) => `
      AttributeDefinitions: [{ AttributeName: id, AttributeType: S }]
      KeySchema: [{ AttributeName: ${name}, KeyType: HASH }]`,
    { bad: 'Id', good: 'id' },
  ),
  check: (table) => {
    const defined = attributesIn(table.at('AttributeDefinitions'));
    const used = attributesIn(Values.of(...keyHolders.map((path) => table.at(path).at('KeySchema'))));
    const report = (names: Values, complaint: string): Problem[] =>
      names.all.flatMap((name) => table.given(name).problems(`The attribute ${quote(name.sketch)} ${complaint}`));
    return [
      ...report(unmatched(used, defined), "is a key, but is not in 'AttributeDefinitions'."),
      ...report(unmatched(defined, used), "is in 'AttributeDefinitions', but no key uses it."),
    ];
  },
});

const andIndexes = (table: Values): Values => Values.of(table, table.select('GlobalSecondaryIndexes.*'));

const throughput = 'ProvisionedThroughput: { ReadCapacityUnits: 5, WriteCapacityUnits: 5 }';

export const onDemandTableHasNoThroughput = defineRule({
  id: 'E3638',
  summary: 'An on-demand table takes no provisioned throughput',
  why: 'DynamoDB rejects capacity units other than 0 on the table or an index when it bills by request.',
  resource: tableType,
  examples: { bad: `BillingMode: PAY_PER_REQUEST\n${throughput}`, good: 'BillingMode: PAY_PER_REQUEST' },
  check: (table) =>
    forbidden(
      andIndexes(table.where('BillingMode', 'PAY_PER_REQUEST')).where('ProvisionedThroughput.*', (units) =>
        units.differsFrom(0),
      ),
      'ProvisionedThroughput',
      "when 'BillingMode' is 'PAY_PER_REQUEST'",
    ),
});

export const provisionedTableHasThroughput = defineRule({
  id: 'E3639',
  summary: 'A provisioned table needs its throughput, and so does each global index',
  why: 'Capacity has no default, and a table is provisioned unless its billing mode says otherwise.',
  resource: tableType,
  examples: { bad: 'BillingMode: PROVISIONED', good: `BillingMode: PROVISIONED\n${throughput}` },
  check: (table) =>
    required(
      andIndexes(table.where('BillingMode', absentOr('PROVISIONED'))),
      'ProvisionedThroughput',
      "unless 'BillingMode' is 'PAY_PER_REQUEST'",
    ),
});
