import { defineEntity } from '#bff/platform/schema/entity.ts';
import { serviceKeyEndpoints as endpoints } from '#domain/service-keys/contract.ts';

export const ServiceKey = defineEntity('ServiceKey', endpoints.getByIds);
