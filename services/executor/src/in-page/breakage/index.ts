export const breakageApi = {};
