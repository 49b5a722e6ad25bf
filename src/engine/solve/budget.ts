/** Work, counted in ticks stepped and places looked at, so that every machine stops alike. */
export class Budget {
  spent = 0;

  constructor(private readonly limit: number) {}

  get isSpent(): boolean {
    return this.spent >= this.limit;
  }

  spend(work: number): void {
    this.spent += work;
  }
}
