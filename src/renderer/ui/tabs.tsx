import type { ReactElement, ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs as AriaTabs } from 'react-aria-components';
import './tabs.css';

interface TabsProps<Id> {
  readonly label: string;
  readonly tabs: readonly { readonly id: Id; readonly label: string; readonly tally?: number | string }[];
  readonly value: Id;
  readonly onChange: (id: Id) => void;
  /** What the chosen tab shows. */
  readonly children: ReactNode;
}

export function Tabs<Id extends string>({
  label,
  tabs,
  value,
  onChange,
  children,
}: TabsProps<Id>): ReactElement {
  return (
    <AriaTabs className="ui-tabs" selectedKey={value} onSelectionChange={(id) => onChange(id as Id)}>
      <TabList className="ui-tab-list" aria-label={label}>
        {tabs.map((tab) => (
          <Tab key={tab.id} id={tab.id} className="ui-tab">
            {tab.label} {tab.tally !== undefined && <b>{tab.tally}</b>}
          </Tab>
        ))}
      </TabList>
      <TabPanel key={value} id={value} className="ui-tab-panel">
        {children}
      </TabPanel>
    </AriaTabs>
  );
}
