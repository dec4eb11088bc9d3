//! Which of this machine's addresses phones are likely to reach.

use std::net::{IpAddr, Ipv4Addr};

/// The names of the adapters of virtual machines, containers and VPNs begin so, in lower case.
const VIRTUAL: [&str; 10] = ["br-", "docker", "tap", "tun", "utun", "vbox", "veth", "virbr", "virtualbox", "vmware"];

struct Adapter {
    name: String,
    address: IpAddr,
    is_up: bool,
}

/// Lists this machine's addresses with the names of their adapters, those of a home or school network first.
pub fn addresses() -> Vec<(Ipv4Addr, String)> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    likeliest_first(interfaces.map(|each| Adapter { address: each.ip(), is_up: each.is_oper_up(), name: each.name }))
}

fn likeliest_first(adapters: impl IntoIterator<Item = Adapter>) -> Vec<(Ipv4Addr, String)> {
    let usable = |adapter: Adapter| match adapter.address {
        IpAddr::V4(address) if adapter.is_up && !address.is_loopback() && !address.is_link_local() => {
            Some((address, adapter.name))
        }
        _ => None,
    };
    let mut addresses: Vec<_> = adapters.into_iter().filter_map(usable).collect();
    addresses.sort_by_key(|(address, name)| {
        let is_virtual = VIRTUAL.iter().any(|start| name.to_ascii_lowercase().starts_with(start));
        (is_virtual, Range::of(*address))
    });
    addresses
}

/// The kinds of address, the likeliest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Range {
    /// A laptop joins a phone's hotspot for the sake of the hall, also while it has a cable to the school's network.
    Hotspot,
    Private,
    /// Virtual machines and containers tend to take these, under any name.
    OftenVirtual,
    Public,
}

impl Range {
    fn of(address: Ipv4Addr) -> Self {
        match address.octets() {
            // These are the hotspots of an iPhone, of older Android phones, and of Windows itself.
            [172, 20, 10, _] | [192, 168, 43 | 137, _] => Self::Hotspot,
            _ if !address.is_private() => Self::Public,
            [172, ..] | [192, 168, 56, _] => Self::OftenVirtual,
            _ => Self::Private,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hotspot_comes_first_and_an_adapter_that_is_down_is_left_out() {
        let adapters = [
            ("lo", "127.0.0.1", true),
            ("Ethernet", "192.168.1.20", false),
            ("virbr0", "192.168.122.1", true),
            ("vEthernet (WSL)", "172.20.16.1", true),
            ("Ethernet 2", "192.168.56.1", true),
            ("Ethernet 3", "169.254.3.4", true),
            ("Ethernet 4", "10.4.0.17", true),
            ("Wi-Fi", "172.20.10.3", true),
        ];
        let adapter = |(name, address, is_up): (&str, &str, bool)| Adapter {
            name: name.to_owned(),
            address: address.parse().unwrap(),
            is_up,
        };
        let names: Vec<String> = likeliest_first(adapters.map(adapter)).into_iter().map(|(_, name)| name).collect();
        assert_eq!(names, ["Wi-Fi", "Ethernet 4", "Ethernet 2", "virbr0", "vEthernet (WSL)"]);
    }
}
