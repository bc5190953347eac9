import type { Template } from '../../engine/api';

/** The CDK decides how such a template is worded, so advice on wording reaches nobody who can follow it. */
export const isFromCdk = (template: Template): boolean => template.resourcesOfType('AWS::CDK::Metadata').length > 0;
