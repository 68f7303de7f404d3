import type { Feature } from '#api/platform/feature.ts';
import { notificationMail, notifyOnChange } from './delivery.ts';

export const notifications: Feature = { jobs: [notificationMail], onChange: notifyOnChange };
