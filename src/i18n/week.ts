import { region } from './format.ts';

/** From CLDR 48, as `Intl.Locale` has no week information in Firefox before 153. */
const REGIONS_BY_FIRST_DAY = {
  5: 'MV',
  6: 'AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY',
  7: `AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT
      MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW`,
};

/** 1 for Monday to 7 for Sunday. */
export function firstDayOfWeek(): number {
  const here = region();
  return ([5, 6, 7] as const).find((day) => REGIONS_BY_FIRST_DAY[day].includes(here)) ?? 1;
}
