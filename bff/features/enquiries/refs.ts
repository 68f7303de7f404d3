import { defineEntity } from '#bff/platform/schema/entity.ts';
import { enquiryEndpoints } from '#domain/enquiries/contract.ts';

export const Enquiry = defineEntity('Enquiry', enquiryEndpoints.getByIds);
