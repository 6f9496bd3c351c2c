export const HOURS = ['day', 'dusk', 'night'] as const;
export type Hour = (typeof HOURS)[number];
