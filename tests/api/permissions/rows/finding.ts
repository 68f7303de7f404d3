import { enquiryEndpoints } from '#domain/enquiries/contract.ts';
import { savedSearchEndpoints, saveEndpoints } from '#domain/saves/contract.ts';
import { publishActivity } from '#tests/support/activities.ts';
import { EVERYONE, ORGANISERS, SIGNED_IN } from '../cast.ts';
import { listing, lookup, row } from '../row.ts';

export async function rows({ people: { applicant }, staff }) {
  const activity = await publishActivity(staff, { title: 'Findable' });
  const save = { activityId: activity.id, isSaved: true };
  await applicant.call(saveEndpoints.set, save);
  const newSearch = { name: 'Mine', filter: { search: 'findable' } };
  const search = await applicant.call(savedSearchEndpoints.create, newSearch);
  const question = { activityId: activity.id, question: 'When?' };
  const enquiry = await applicant.call(enquiryEndpoints.send, question);
  return [
    listing('Search/List', 'searchHits', EVERYONE, activity, { search: 'findable' }),
    row('Search/Summarise', 'searchSummary', EVERYONE, { search: 'findable' }),
    row('Activities/GetFacets', 'activityFacets', EVERYONE, {}),
    lookup('SimilarActivities/GetByIds', null, EVERYONE, activity),
    row(null, 'similarActivities', EVERYONE, { activityId: activity.id }),

    lookup('SavedActivities/GetByIds', null, ['applicant'], activity),
    listing('SavedActivities/List', 'savedActivities', ['applicant'], activity),
    row('SavedActivities/Set', 'activitySetSaved', SIGNED_IN, save),
    lookup('SavedSearches/GetByIds', 'node', ['applicant'], search),
    listing('SavedSearches/List', 'savedSearches', ['applicant'], search),
    row('SavedSearches/Create', 'savedSearchCreate', SIGNED_IN, newSearch),
    row('SavedSearches/Delete', 'savedSearchDelete', ['applicant'], { id: search.id }),

    lookup('Enquiries/GetByIds', 'node', ['applicant', ...ORGANISERS], enquiry),
    listing('Enquiries/List', 'enquiries', ['applicant'], enquiry),
    listing('Enquiries/List', 'enquiries', ORGANISERS, enquiry, { scope: 'Managed' }),
    row('Enquiries/Send', 'enquirySend', SIGNED_IN, question),
    row('Enquiries/Answer', 'enquiryAnswer', ORGANISERS, { id: enquiry.id, answer: 'Soon.' }),

    row('Home/GetAgenda', 'agenda', SIGNED_IN, {}),
    row('Home/GetSuggestions', 'suggestions', SIGNED_IN, {}),
    row('Home/GetDiscussions', 'discussions', SIGNED_IN, {}),
    row('Home/GetDuties', 'duties', SIGNED_IN, {}),
  ];
}
