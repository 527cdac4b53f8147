import * as A from 'antd'
import { useState } from 'react'
import { COLUMNS, LONG, PICTURE, ROWS, show, TABS } from './sample.jsx'

const items = TABS.map((label) => ({ key: label, label }))
const options = [LONG, ...TABS].map((value) => ({ value, label: value }))
const columns = COLUMNS.map((title, at) => ({
  title,
  dataIndex: title,
  width: 150,
  ellipsis: true,
  sorter: true,
  fixed: at === 0,
}))

function Popups() {
  const [name, setOpen] = useState()
  const close = () => setOpen(undefined)
  return (
    <A.Space wrap>
      <A.Dropdown menu={{ items }} trigger={['click']}>
        <A.Button>Open menu</A.Button>
      </A.Dropdown>
      {['dialog', 'drawer'].map((each) => (
        <A.Button key={each} onClick={() => setOpen(each)}>
          Open {each}
        </A.Button>
      ))}
      <A.Select
        aria-label="Open list"
        style={{ width: 120 }}
        placeholder="Team"
        options={Array.from({ length: 100 }, (_, value) => ({ value, label: `Team ${value}` }))}
      />
      <A.Modal open={name === 'dialog'} title="Terms" onCancel={close}>
        {LONG.repeat(30)}
      </A.Modal>
      <A.Drawer open={name === 'drawer'} title="Filters" onClose={close}>
        {LONG}
      </A.Drawer>
    </A.Space>
  )
}

show(
  <A.Layout>
    <A.Layout.Sider breakpoint="lg" collapsedWidth={0}>
      <A.Menu theme="dark" mode="inline" items={[{ key: 'long', label: LONG }, ...items]} />
    </A.Layout.Sider>
    <A.Layout>
      <A.Layout.Header>
        <A.Menu theme="dark" mode="horizontal" items={items} />
      </A.Layout.Header>
      <A.Layout.Content style={{ padding: '56px 16px' }}>
        <A.Flex vertical gap={24}>
          <Popups />
          <A.Breadcrumb items={TABS.slice(0, 4).map((title) => ({ title }))} />
          <A.Tabs items={items.map((item) => ({ ...item, children: LONG }))} />
          <A.Form layout="vertical">
            <A.Form.Item label="Name" required validateStatus="error" help="Required" hasFeedback>
              <A.Input prefix="@" allowClear defaultValue="Ada" showCount maxLength={20} />
            </A.Form.Item>
            <A.Form.Item label="Password">
              <A.Input.Password />
            </A.Form.Item>
            <A.Form.Item label="Search">
              <A.Input.Search enterButton="Search" />
            </A.Form.Item>
            <A.Form.Item label="Notes">
              <A.Input.TextArea showCount defaultValue={LONG.repeat(4)} />
            </A.Form.Item>
            <A.Form.Item label="Amount">
              <A.InputNumber defaultValue={3} />
            </A.Form.Item>
            <A.Form.Item label="Plan">
              <A.Select showSearch options={options} defaultValue={LONG} />
            </A.Form.Item>
            <A.Form.Item label="Teams">
              <A.Select mode="multiple" maxTagCount="responsive" options={options} defaultValue={TABS} />
            </A.Form.Item>
            <A.Form.Item label="Days">
              <A.DatePicker.RangePicker />
            </A.Form.Item>
          </A.Form>
          <A.Space wrap>
            <A.Switch checkedChildren="Enabled" unCheckedChildren="Disabled" />
            <A.Switch defaultChecked checkedChildren="On" unCheckedChildren="Off" />
            <A.Checkbox>Notify</A.Checkbox>
            <A.Rate allowHalf defaultValue={2.5} />
          </A.Space>
          <A.Radio.Group optionType="button" options={TABS.slice(0, 3)} defaultValue={TABS[0]} />
          <A.Segmented block options={TABS} />
          <A.Slider defaultValue={30} marks={{ 0: '0', 50: '50 kg', 100: '100' }} />
          <A.Space size="large" wrap>
            <A.Badge count={25}>
              <A.Avatar shape="square">Ada</A.Avatar>
            </A.Badge>
            <A.Badge count={1000} overflowCount={999}>
              <A.Button>Inbox</A.Button>
            </A.Badge>
            <A.Avatar.Group max={{ count: 3 }}>
              {TABS.map((tab) => (
                <A.Avatar key={tab}>{tab}</A.Avatar>
              ))}
            </A.Avatar.Group>
            <A.Tag closable>Paid</A.Tag>
            <A.Progress type="circle" size={60} percent={70} />
            <A.Statistic title="Revenue" value={15155.5} />
          </A.Space>
          <A.Tooltip open title="Saves the draft">
            <A.Button>Save</A.Button>
          </A.Tooltip>
          <A.Badge.Ribbon text="Popular">
            <A.Card title="Plan" cover={<img src={PICTURE} alt="" height={80} />} actions={['Edit', 'Share']}>
              <A.Card.Meta title={LONG} description={LONG} />
            </A.Card>
          </A.Badge.Ribbon>
          <A.Typography.Paragraph ellipsis={{ rows: 2, expandable: true }}>
            {LONG.repeat(8)}
          </A.Typography.Paragraph>
          <A.Typography.Text ellipsis copyable>
            {LONG.repeat(3)}
          </A.Typography.Text>
          <A.Alert type="warning" showIcon closable title="Careful" description={LONG} />
          <A.Steps current={1} items={TABS.slice(0, 3).map((title) => ({ title }))} />
          <A.Collapse
            defaultActiveKey={TABS[0]}
            items={items.slice(0, 2).map((item) => ({ ...item, children: LONG }))}
          />
          <A.Carousel arrows>
            {TABS.slice(0, 3).map((tab) => (
              <div key={tab}>
                <h3 style={{ height: 80, background: '#9ab' }}>{tab}</h3>
              </div>
            ))}
          </A.Carousel>
          <A.Table
            columns={columns}
            dataSource={ROWS}
            scroll={{ x: 1200, y: 160 }}
            pagination={{ pageSize: 6 }}
          />
          <A.Table
            virtual
            columns={columns}
            dataSource={ROWS}
            scroll={{ x: 1200, y: 160 }}
            pagination={false}
          />
          <A.Spin description="Loading">
            <A.Descriptions bordered items={items.slice(0, 3).map((item) => ({ ...item, children: LONG }))} />
          </A.Spin>
          <A.Tree
            defaultExpandAll
            checkable
            height={100}
            treeData={[{ key: 'all', title: 'All', children: TABS.map((title) => ({ key: title, title })) }]}
          />
          <A.Timeline items={TABS.slice(0, 3).map((content) => ({ content }))} />
          <A.Image src={PICTURE} width={120} />
          <A.Calendar fullscreen={false} />
          <A.Divider>Or</A.Divider>
          <A.Empty />
          <A.Watermark content="Draft">
            <p>{LONG}</p>
          </A.Watermark>
        </A.Flex>
      </A.Layout.Content>
    </A.Layout>
    <A.FloatButton badge={{ count: 3 }} />
  </A.Layout>,
)
