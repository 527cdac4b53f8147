import { Page } from '@/client/Page'
import { SettingsForm } from '@/client/SettingsForm'
import { saveSettings } from '@/server/actions'
import { currentTrip } from '@/server/trips'

export default async function SettingsPage() {
  const { settings } = await currentTrip()
  return (
    <Page title="Settings">
      <SettingsForm settings={settings} save={saveSettings} />
    </Page>
  )
}
