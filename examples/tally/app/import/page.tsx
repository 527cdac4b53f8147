import { Import } from '@/client/Import'
import { Page } from '@/client/Page'
import { importExpenses } from '@/server/actions'
import { currentTrip } from '@/server/trips'

export default async function ImportPage() {
  const { expenses, settings } = await currentTrip()
  return (
    <Page title="Import">
      <Import existing={expenses} currency={settings.currency} save={importExpenses} />
    </Page>
  )
}
