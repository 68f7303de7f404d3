export const keysAndScans = `
alter table signing_keys add column disowned_at timestamptz(3);

alter table files add column scan_result text;
`;
