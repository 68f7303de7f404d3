import { activityImageInput } from '#domain/activities/inputs.ts';
import { sitePolicy } from '#domain/site/policy.ts';
import { uploadFile } from '../../files/service.ts';
import { uploadRoute } from '../../files/upload-route.ts';
import { onBehalfOfNamed } from '../../users/on-behalf.ts';

export const imageUpload = uploadRoute(
  {
    path: '/files/activity-images',
    summary:
      'For a service key: stores the request body as an image of the coordinator named, and answers with an Attachment whose id an upsert can attach.',
    keyScopes: ['ManageActivities'],
    query: activityImageInput,
  },
  async (ctx, { coordinatorEmail, ...file }) => {
    sitePolicy.enforce(ctx.actor, 'writeExternalDrafts', { traits: [] });
    return uploadFile(await onBehalfOfNamed(ctx, coordinatorEmail), { ...file, purpose: 'Image' });
  },
);
