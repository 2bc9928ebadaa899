export const PROFILE_NAMES = ['4.2', '3.13'] as const;
export type ProfileName = (typeof PROFILE_NAMES)[number];
