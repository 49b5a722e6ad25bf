export function fakeStorage(items: Record<string, string> = {}, quota = Infinity) {
  const storage = {
    get length() {
      return Object.keys(items).length;
    },
    key: (index: number) => Object.keys(items)[index],
    getItem: (key: string) => items[key] ?? null,
    removeItem: (key: string) => delete items[key],
    setItem(key: string, text: string) {
      if (Object.values({ ...items, [key]: text }).join('').length > quota) {
        throw new DOMException('Full', 'QuotaExceededError');
      }
      items[key] = text;
    },
  };
  return () => storage as unknown as Storage;
}
