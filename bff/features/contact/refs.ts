import { defineEntity } from '#bff/platform/schema/entity.ts';
import { contactEndpoints as endpoints } from '#domain/contact/contract.ts';

export const ContactMessage = defineEntity('ContactMessage', endpoints.getByIds);
