export const isPicture = ({ name }: File): boolean => /\.png$/i.test(name);
