//! The addresses at which a phone might reach this machine.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

use crate::language::Text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub socket: SocketAddr,
    /// The system's name for the network, like `wlan0` or `Wi-Fi`.
    pub network: Text,
}

/// At least one, and the likeliest first.
pub(super) fn reaching(listener: SocketAddr) -> Vec<Address> {
    let at = |ip, network| Address { socket: SocketAddr::new(ip, listener.port()), network };
    if !listener.ip().is_unspecified() {
        return vec![at(listener.ip(), Text::EMPTY)];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces.filter(|it| is_up(it) && !it.is_loopback() && !it.is_link_local());
    let mut addresses: Vec<_> = usable
        .filter(|it| it.ip().is_ipv4() == listener.is_ipv4())
        .map(|it| at(it.ip(), it.name.into()))
        .collect();
    let routed = default_route_address(listener.ip());
    addresses.sort_by_key(|address| unlikeliness(address.socket.ip(), routed));
    addresses.push(at(Ipv4Addr::LOCALHOST.into(), say!("phone-address-local").into()));
    addresses
}

/// Some drivers cannot tell, so only an adapter that is known to be down is left out.
fn is_up(interface: &if_addrs::Interface) -> bool {
    interface.is_oper_up() || interface.oper_status == if_addrs::IfOperStatus::Unknown
}

/// Connecting a UDP socket sends nothing, but makes the system choose a route. The addresses are
/// those that are set aside for documentation.
fn default_route_address(unspecified: IpAddr) -> Option<IpAddr> {
    let far: IpAddr = match unspecified {
        IpAddr::V4(_) => Ipv4Addr::new(203, 0, 113, 1).into(),
        IpAddr::V6(_) => Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 1).into(),
    };
    let socket = UdpSocket::bind((unspecified, 0)).ok()?;
    socket.connect((far, 9)).and_then(|()| socket.local_addr()).ok().map(|own| own.ip())
}

/// After the default route's address come those that home routers hand out. The other private ones
/// are mostly for containers and virtual machines.
fn unlikeliness(ip: IpAddr, routed: Option<IpAddr>) -> u8 {
    match ip {
        _ if Some(ip) == routed => 0,
        IpAddr::V4(ip) if matches!(ip.octets(), [192, 168, ..]) => 1,
        IpAddr::V4(ip) if matches!(ip.octets(), [10, ..]) => 2,
        IpAddr::V4(ip) if ip.is_private() => 3,
        _ => 4,
    }
}

#[test]
fn the_default_route_comes_first_and_then_a_home_network() {
    let mut ips = ["100.64.0.7", "172.17.0.1", "192.168.1.5", "10.0.0.3"];
    ips.sort_by_key(|ip| unlikeliness(ip.parse().unwrap(), None));
    assert_eq!(ips, ["192.168.1.5", "10.0.0.3", "172.17.0.1", "100.64.0.7"]);
    ips.sort_by_key(|ip| unlikeliness(ip.parse().unwrap(), "10.0.0.3".parse().ok()));
    assert_eq!(ips[..2], ["10.0.0.3", "192.168.1.5"]);
}
