export const amendedAt = `
alter table activities add amended_at timestamptz(3);
update activities set amended_at = approved.moment
from (
  select subject_id, max(coalesce(decided_at, proposed_at)) as moment
  from amendments where status = 'Approved' group by 1) as approved
where subject_id = activities.id;
`;
