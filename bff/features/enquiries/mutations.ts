import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { enquiryEndpoints } from '#domain/enquiries/contract.ts';
import { Enquiry } from './refs.ts';

commandMutation('enquirySend', { endpoint: enquiryEndpoints.send, returns: { enquiry: Enquiry } });
commandMutation('enquiryAnswer', {
  endpoint: enquiryEndpoints.answer,
  returns: { enquiry: Enquiry },
});
