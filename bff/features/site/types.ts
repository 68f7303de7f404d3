import { loadSite } from '#bff/platform/context.ts';
import { builder } from '#bff/platform/schema/builder.ts';
import { viewerCanFields } from '#bff/platform/schema/fields.ts';
import { exposeSchema } from '#bff/platform/schema/output-types.ts';
import { type Site, siteSchema } from '#domain/site/contract.ts';

const ref = builder.objectRef<Site>('Site');
ref.implement({ description: siteSchema.description });
exposeSchema(ref, siteSchema, {
  includes: (name) => name !== 'viewer' && name !== 'allowedActions',
});

viewerCanFields(
  { ref },
  {
    manageUsers: 'administer some users and their roles',
    manageInstitutions: 'add and edit institutions',
    grantReservedRoles: 'grant Admin, LocalAdmin, CommunicationAdmin and the Global roles',
    setUp: 'change the alliance’s settings',
    readAudit: 'read the audit log',
    readReport: 'read the report on some activities or students',
    readWholeReport: 'read the report on the whole alliance, and download its participations',
    manageContent: 'edit the FAQ and articles, read contact messages and send newsletters',
    createCommunities: 'create communities',
    manageCommunities: 'edit or highlight some communities',
    moderateCommunities: 'moderate some communities',
    reviewCommunities: 'approve some communities',
    createActivities: 'create activities in some community',
    manageActivities: 'run or administer some activities',
    reviewActivities: 'approve some activities',
    followStudents: 'follow their institution’s students at every host',
    scoreApplications: 'score the applications to some activity',
    manageServiceKeys: 'create and revoke service keys',
    manageAssertions: 'find and revoke issued badges',
    reviewBadges: 'approve some badges',
  },
);

builder.queryField('site', (t) =>
  t.field({
    type: ref,
    nullable: true,
    description: 'This installation, and which parts of it the caller may use.',
    authScopes: { public: true },
    resolve: (_root, _args, ctx) => loadSite(ctx),
  }),
);
