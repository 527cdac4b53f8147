export function formatMoney(cents: number, currency: string): string {
  return new Intl.NumberFormat('en-US', { style: 'currency', currency }).format(cents / 100)
}

export function toCents(amount: string | number): number {
  return Math.round(Number(amount) * 100)
}

export function totalOf(expenses: { cents: number }[]): number {
  return expenses.reduce((sum, { cents }) => sum + cents, 0)
}

/** Equal shares that add up to the whole: the first people take the odd cents. */
export function shareOf(cents: number, people: number, index: number): number {
  return Math.floor(cents / people) + (index < cents % people ? 1 : 0)
}
