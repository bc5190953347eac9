import { absentOr, type Resource, Values } from '../../../engine/api';
import { leavingOut } from './safeguards';

export const searchDomains = ['AWS::OpenSearchService::Domain', 'AWS::Elasticsearch::Domain'];
export const restStages = ['AWS::ApiGateway::Stage', 'AWS::Serverless::Api'];

/** A database that holds its own settings. An instance in a cluster takes the cluster's. */
export function standalone(database: Resource): Values<Resource> {
  if (database.type !== 'AWS::RDS::DBInstance') return new Values([database]);
  return leavingOut(database, 'DBClusterIdentifier').where('Engine', (engine) => !engine.matches(/^aurora/i));
}

/** A database that is made afresh. A replica or a restored copy takes its encryption from its source. */
export function madeAfresh(database: Resource): Values<Resource> {
  const sources = [
    'SnapshotIdentifier',
    'DBSnapshotIdentifier',
    'SourceDBInstanceIdentifier',
    'SourceDBClusterIdentifier',
  ];
  return standalone(database).flatMap((own) => leavingOut(own, ...sources, 'ReplicationSourceIdentifier'));
}

/** A database that is no read replica. */
export const primary = (database: Resource): Values<Resource> =>
  standalone(database).flatMap((own) => leavingOut(own, 'SourceDBInstanceIdentifier'));

export const applicationBalancer = (balancer: Resource): Values<Resource> =>
  balancer.where('Type', absentOr('application'));

export const internetFacing = (balancer: Resource): Values<Resource> =>
  balancer.where('Scheme', absentOr('internet-facing'));
