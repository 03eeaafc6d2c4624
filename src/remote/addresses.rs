//! The addresses at which a phone might reach this machine.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub socket: SocketAddr,
    /// The system's name for the network, like `wlan0` or `Wi-Fi`.
    pub network: String,
}

/// At least one, and the likeliest first.
pub(super) fn reaching(listener: SocketAddr) -> Vec<Address> {
    let at = |ip, network| Address { socket: SocketAddr::new(ip, listener.port()), network };
    if !listener.ip().is_unspecified() {
        return vec![at(listener.ip(), String::new())];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces.filter(|it| !it.is_loopback() && !it.is_link_local());
    let mut addresses: Vec<_> = usable
        .filter(|it| it.ip().is_ipv4() == listener.is_ipv4())
        .map(|it| at(it.ip(), it.name))
        .collect();
    addresses.sort_by_key(|address| unlikeliness(address.socket.ip()));
    addresses.push(at(Ipv4Addr::LOCALHOST.into(), say!("this-computer-only").into()));
    addresses
}

/// Home routers hand out the first two. The third is mostly for containers and virtual machines.
fn unlikeliness(ip: IpAddr) -> u8 {
    match ip {
        IpAddr::V4(ip) if matches!(ip.octets(), [192, 168, ..]) => 0,
        IpAddr::V4(ip) if matches!(ip.octets(), [10, ..]) => 1,
        IpAddr::V4(ip) if ip.is_private() => 2,
        _ => 3,
    }
}

#[test]
fn a_home_network_comes_before_a_container_and_a_tunnel() {
    let mut ips = ["100.64.0.7", "172.17.0.1", "192.168.1.5", "10.0.0.3"];
    ips.sort_by_key(|ip| unlikeliness(ip.parse().unwrap()));
    assert_eq!(ips, ["192.168.1.5", "10.0.0.3", "172.17.0.1", "100.64.0.7"]);
}
