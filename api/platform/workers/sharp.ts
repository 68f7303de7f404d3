import sharp from 'sharp';

// A worker has one core's share of the machine, and seldom meets the same image twice.
sharp.concurrency(1);
sharp.cache(false);

export { sharp };
